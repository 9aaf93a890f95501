import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { POLICY, ROOT, collect, fresh } from "./support.mjs";

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const mapEntries = (object, change) => Object.fromEntries(Object.entries(object).map(change));

function resolve(value, kept) {
  if (Array.isArray(value)) return value.map((item) => resolve(item, kept));
  if (typeof value === "string" && value.startsWith("base64:")) return Buffer.from(value.slice(7), "base64");
  if (typeof value === "string" && value.startsWith("$")) {
    const [name, ...fields] = value.slice(1).split(".");
    return fields.reduce((part, field) => part[camel(field)], kept[name]);
  }
  return value && typeof value === "object" ? mapEntries(value, ([key, item]) => [key, resolve(item, kept)]) : value;
}

/** The part of an answer that `wanted` speaks of. The user's data and signed documents keep their keys. */
function project(answer, wanted, rename = camel) {
  if (answer instanceof Date) return answer.toISOString().replace(".000", "");
  if (Array.isArray(answer)) return answer.map((item, at) => project(item, wanted?.[at], rename));
  if (!answer || wanted?.constructor !== Object) return answer;
  return mapEntries(wanted, ([key, part]) => [
    key,
    project(answer[rename(key)], part, ["data", "receipt"].includes(key) ? String : rename),
  ]);
}

async function perform(kf, step, kept) {
  const [kind, ...names] = step.call.split(".").map(camel);
  const method = names.pop();
  const handles = {
    kf: () => kf,
    job: () => kept[step.as],
    actor: () => kf.actingAs(step.as),
    person: () => kf.person(step.as),
  };
  const handle = handles[kind]();
  const group = names.reduce((owner, name) => owner[name], handle);
  const args = resolve(step.args ?? [], kept);
  if (step.with) args.push(mapEntries(resolve(step.with, kept), ([key, value]) => [camel(key), value]));
  const answer = group[(kept.sync && group[`${method}Sync`] && `${method}Sync`) || method](...args);
  return answer?.[Symbol.asyncIterator] ? collect(answer) : answer;
}

async function replay(t, scenario, sync) {
  let now = Date.parse("2030-01-01T00:00:00Z");
  const { kf } = await fresh(t, { policy: { ...POLICY, ...scenario.policy }, clock: () => new Date(now) });
  const kept = { sync };
  for (const step of scenario.steps) {
    const place = JSON.stringify(step);
    if (step.advance_days) {
      now += step.advance_days * 86_400_000;
    } else if (step.error) {
      const failure = await perform(kf, step, kept).catch((error) => error);
      assert.deepEqual([place, failure instanceof Error && failure.code], [place, step.error]);
    } else {
      const answer = await perform(kf, step, kept);
      if (step.keep) kept[step.keep] = answer;
      const wanted = resolve(step.expect, kept);
      if ("expect" in step) assert.deepEqual([place, project(answer, wanted)], [place, wanted]);
    }
  }
}

const cases = join(ROOT, "scenarios/cases");
for (const scenario of readdirSync(cases).flatMap((file) => JSON.parse(readFileSync(join(cases, file), "utf8")))) {
  test(scenario.name, (t) => replay(t, scenario, false));
  test(`${scenario.name}, through the Sync twins`, (t) => replay(t, scenario, true));
}
