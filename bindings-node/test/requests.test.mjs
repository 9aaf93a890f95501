import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { LENA, MO, POLICY, WHY, collect, fresh } from "./support.mjs";

const AT_NOON = { policy: { ...POLICY, requests: { due: "1 month" } }, clock: () => new Date("2030-01-31T12:00:00Z") };

test("a bare date is its start in `since` and its end in `until`", async (t) => {
  const { start, admin } = await fresh(t, AT_NOON);
  const [{ memory }, span] = [await start(LENA), { since: "2030-01-31", until: "2030-01-31" }];
  await memory.write("Mornings");
  assert.equal((await memory.list(span)).length, 1);
  assert.equal(memory.recallSync("mornings", span).length, 1);
  assert.equal((await collect(admin.audit.entries({ event: "memory.write", ...span }))).length, 1);
  assert.deepEqual(await collect(admin.audit.people(span)), [LENA]);
});

test("a request falls due at the end of its last day", async (t) => {
  const { requests } = (await fresh(t, AT_NOON)).admin;
  const { id, due } = await requests.open("access", LENA, { received: "2030-01-31" });
  assert.deepEqual(due, new Date("2030-02-28T23:59:59.999Z"));
  assert.deepEqual((await requests.extend(id, new Date("2030-03-31"), WHY)).due, new Date("2030-03-31T23:59:59.999Z"));
});

test("a batch comes from a file or a list", async (t) => {
  const { kf, parent, admin } = await fresh(t);
  const path = join(parent, "requests.csv");
  writeFileSync(path, `subject,reference\n${LENA},case 1\n,case 2\n`);
  const { rows } = await admin.requests.batch("restriction", pathToFileURL(path), WHY);
  assert.deepEqual(
    rows.map(({ line, status }) => `${line} ${status}`),
    ["2 done", "3 failed"],
  );
  await admin.requests.batch("restriction", { subjects: [MO], ...WHY });
  for (const subject of [LENA, MO]) assert.equal((await kf.admit("concierge", { subject })).code, "subject_restricted");
});
