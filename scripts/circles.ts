/** The circles in a graph of imports, each as a list that ends with the file that it starts with. */
export function circlesIn(imports: ReadonlyMap<string, string[]>): string[][] {
  const circles: string[][] = [];
  const finished = new Set<string>();
  const follow = (file: string, way: string[]): void => {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file]);
    else if (!finished.has(file)) {
      for (const next of new Set(imports.get(file))) follow(next, [...way, file]);
      finished.add(file);
    }
  };
  for (const file of imports.keys()) follow(file, []);
  return circles;
}
