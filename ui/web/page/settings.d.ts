// The server makes settings.js: see site.py.
declare const settings: {
  version: string;
  digits: number;
  video: string;
  words: Record<string, Record<string, string>>;
};
export default settings;
