/** A store and a checkpointer for LangGraph.js. */

export { KeepforCheckpointer, type KeepforCheckpointerOptions } from "./langgraph-checkpointer.js";
export { KeepforStore, type KeepforStoreOptions } from "./langgraph-store.js";
