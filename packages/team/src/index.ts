export { type Address, readAddress } from "./address.ts";
export { grantSql } from "./grants.ts";
