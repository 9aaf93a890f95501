import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { open, restore } from "keepfor";

import { LENA, POLICY, ROOT, WHY, scratch } from "./support.mjs";

test("a store and a ledger behind PgBouncer, with the key from a command, need no directory", async (t) => {
  const servers = spawn(join(ROOT, "target/debug/keepfor-test-postgres"), { stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => {
    servers.stdin.end();
    return once(servers, "close");
  });
  const [line] = await once(createInterface(servers.stdout), "line");
  const [store, ledger, pooler] = line.split(" ");
  const [parent, masterKeyCommand] = [scratch(t), `echo ${"4d".repeat(32)}`];
  const [dir, backup] = [join(parent, "data"), join(parent, "backup.tar.gz")];

  const kf = await open(dir, { policy: POLICY, store, ledger, masterKeyCommand });
  const job = await kf.job("concierge", { subject: LENA, purpose: "help" });
  await job.memory.write("Mornings");
  assert.deepEqual(readdirSync(parent), []);
  await kf.backup(backup);
  await kf.actingAs("ines").subjects.erase(LENA, WHY);
  await kf.close();
  await assert.rejects(restore(backup, dir, { ledgers: [ledger] }), /masterKeyCommand/);
  assert.equal((await restore(backup, dir, { masterKeyCommand, ledgers: [ledger] })).replayed, 1);

  process.kill(Number(pooler), "SIGSTOP");
  await assert.rejects(open(dir, { store, ledger, masterKeyCommand, timeout: 200 }), /within 200ms/);
});
