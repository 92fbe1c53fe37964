import type { Limits } from "@rhythmkit/chart";
import type { Catalogue } from "../catalogue.ts";
import type { Tree } from "./tree.ts";
import type { ScanOptions } from "./types.ts";

/** What the steps of one source's scan share. Each zip is a source of its own. */
export interface Scan {
  catalogue: Catalogue;
  tree: Tree;
  /** Stands in for the folder name of files that are in no folder. */
  rootName: string;
  isZip: boolean;
  options: ScanOptions;
  limits: Required<Limits>;
  /** What is left for the zips among its files. Those in a zip share its limits. */
  zipLimits: Limits;
  /** The files that some song has used, as a chart or otherwise. */
  used: Set<string>;
}
