import { serveJobs } from "@rhythmkit/editor/jobs";

serveJobs();
