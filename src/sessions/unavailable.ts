// Commands may not import the store, yet have to tell a player when it is down.
export { StoreUnavailable } from '../store/store.ts';
