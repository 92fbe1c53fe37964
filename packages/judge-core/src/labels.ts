/** Labels each grade by its place in `known`, or else by its name: "Missed hold" for `missed-hold`. */
export function gradeLabels(grades: string[], known: string[] = []): Record<string, string> {
  const titleOf = (name: string) =>
    name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
  return Object.fromEntries(grades.map((grade, place) => [grade, known[place] ?? titleOf(grade)]));
}
