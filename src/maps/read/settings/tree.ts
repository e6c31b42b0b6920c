/** Settings as written, with every scalar still text, and the line of each for its problems. */
export interface Written {
  value: string | Written[] | Map<string, Written>;
  line?: number;
}
