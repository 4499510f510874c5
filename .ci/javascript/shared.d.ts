// What the scripts take from anywidget, JupyterLab and Pyodide, and what they leave on `window` for each other.

interface Model {
  get(name: string): any;
  on(event: string, listener: (...given: any[]) => void): void;
  off(event: string, listener: (...given: any[]) => void): void;
  send(content: unknown, callbacks?: undefined, buffers?: ArrayBuffer[]): void;
  widget_manager: any;
}

interface Rendering {
  model: Model;
  el: HTMLElement;
}

interface Window {
  jupyterapp?: any;
  // Only our own pages have a host.
  triominosHost?: Watch & { carryingOn: boolean; latestWork: Map<string, Saved>; dropUnheardTaps(): void };
  // This is the badge that was chosen in this tab, in case the storage is blocked.
  triominosChild?: string;
  triominosInput?: { byKeys: boolean };
  triominosSounds?: { muted: boolean; context: AudioContext | null; tappedAt: number };
  triominosSpeech?: { on: boolean; allowed: boolean; talking: Element | null };
  triominosWatches?: WeakMap<object, Watch>;
  // This names the activity whose Wake it up was tapped.
  triominosWoken?: string;
}

declare function importScripts(...addresses: string[]): void;
declare function loadPyodide(options: object): Promise<any>;
