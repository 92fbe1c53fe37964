export { serveJobs } from "./jobs.ts";
