import { bridgeFacts, classic, sayc } from "@bidbox/testing";

const SHARED = `
  four hearts double 1♠       | 1C 1S     | 83.KJ42.Q962.K53 | X
  five spades are bid over 1♥ | 1C 1H     | KJ832.42.Q96.K53 | 1S
  opener bids the major       | 1C 1S X P | 83.AQ42.K96.KJ53 | 2H
  or notrump with a stopper   | 1C 1S X P | AQ3.Q42.J96.KJ53 | 1NT
`;
bridgeFacts(sayc, SHARED);
bridgeFacts(classic, SHARED);
