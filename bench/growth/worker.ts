// `worker <size> <ms a case> <case…>` prints how each of the named cases grows.
import { GROUPS } from "./cases.ts";
import { measureGrowth } from "./measure.ts";

const [size, ms, ...names] = process.argv.slice(2);
const cases = Object.values(GROUPS).flat();
const results = cases
  .filter(({ name }) => names.includes(name))
  .map(({ name, prepare }) => ({ name, ...measureGrowth(prepare, Number(size), Number(ms)) }));
console.log(JSON.stringify(results));
