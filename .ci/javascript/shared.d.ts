// What the checked scripts take from those in unchecked.txt, and from Pyodide.

interface PageWords {
  language(): string | undefined;
  forget(): void;
  say(element: HTMLElement, sentence: string): HTMLElement;
  translate(cell: Element): void;
}

declare function offerToRead(say: PageWords["say"], cell: Element, signal: AbortSignal): void;
declare function showInParts(say: PageWords["say"], cells: object[], signal: AbortSignal): void;
declare function withLanguage(address: string, code: string): string;
declare function xsrfCookie(): string | undefined;

declare function importScripts(...addresses: string[]): void;
declare function loadPyodide(options: object): Promise<any>;
