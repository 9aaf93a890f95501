import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { KeepforStore } from "keepfor/langgraph";

import { LENA, MO, POLICY, fresh } from "./support.mjs";

const STRICT = { policy: { ...POLICY, isolation: "strict" } };

test("a person's own bundle leaves out a job about someone else", async (t) => {
  const { kf, parent, start } = await fresh(t, STRICT);
  const job = await start(LENA);
  await job.memory.write("Card 4242");
  await job.child("concierge", { subject: MO });
  const path = join(parent, "mine.zip");
  const { found, leftOut } = await kf.person(MO).export(path);
  assert.ok(found && existsSync(path));
  assert.deepEqual(new Set(leftOut.map(({ reason }) => reason)), new Set(["about_others"]));
});

test("a missing identifier is not a person", async (t) => {
  const { kf, start } = await fresh(t, STRICT);
  const invalid = { code: "invalid_input" };
  assert.throws(() => kf.person(undefined), invalid);
  await assert.rejects(kf.person(LENA).adopt(undefined), invalid);
  await assert.rejects((await start(LENA)).memory.list({ of: undefined }), invalid);
});

test("one of a group reads its item, writes their own, and cannot delete the group's", async (t) => {
  const { kf, start } = await fresh(t, STRICT);
  const group = new KeepforStore({ job: await kf.job("concierge", { subjects: [LENA, MO], purpose: "help" }) });
  const own = new KeepforStore({ job: await start(LENA) });
  const month = async (store) => (await store.get(["trip"], "month")).value.is;
  await group.put(["trip"], "month", { is: "May" });
  await own.put(["trip"], "month", { is: "June" });
  assert.deepEqual([await month(own), await month(group)], ["June", "May"]);
  await own.delete(["trip"], "month");
  await assert.rejects(own.delete(["trip"], "month"), { code: "not_own_record" });
  assert.equal(await month(own), "May");
});
