export { type ConnectionState, listen, request } from "./connection.ts";
