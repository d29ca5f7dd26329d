import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** A key that only equal data shares. A page served over plain HTTP has no `crypto.subtle`. */
export const digestOf = (data: unknown): string => bytesToHex(sha256(JSON.stringify(data)));
