// The server makes settings.js: see site.py.
declare const settings: {
  version: string;
  digits: number;
  words: Record<string, Record<string, string>>;
};
export default settings;
