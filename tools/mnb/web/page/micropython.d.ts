// The builder adds MicroPython under this name, and puts SITE at the top of worker.js.
// biome-ignore lint/suspicious/noExplicitAny: its package has no types
export function loadMicroPython(options: object): Promise<any>;
declare global {
  const SITE: { version: string; files: Record<string, string> };
}
