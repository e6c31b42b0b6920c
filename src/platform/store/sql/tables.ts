/** The tables that are not derived, with the columns that both databases have. Each follows those that it refers to. */
export const TABLES = {
  documents: ['key', 'guild', 'version', 'format', 'tags', 'body'],
  tags: ['tag', 'key'],
  receipts: ['id', 'at', 'outcome', 'member'],
  accounts: ['account', 'guild', 'balance'],
  ledger: ['id', 'guild', 'at', 'source', 'target', 'amount', 'reason'],
  rankings: ['board', 'member', 'guild', 'score'],
  tasks: ['queue', 'key', 'guild', 'revision', 'due', 'attempts'],
};
