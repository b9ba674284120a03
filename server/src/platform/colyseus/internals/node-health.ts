// Colyseus exports the health check that it uses between nodes, but does not document it or type its answer.
import { matchMaker } from '@colyseus/core';

/** Whether the node answers. Colyseus waits two seconds for one that does not. */
export async function isNodeAlive(processId: string): Promise<boolean> {
  return (await matchMaker.healthCheckProcessId(processId)) === true;
}
