import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { promisify } from "node:util";

import { LENA, MO, ROOT, scratch } from "./support.mjs";

const PYTHON = process.env.KEEPFOR_PYTHON;
const skip = !PYTHON && !process.env.CI && "set KEEPFOR_PYTHON to a Python that has keepfor installed";

test("the edge and the worker obey a restriction from Python, and a store that cannot be read", { skip }, async (t) => {
  const children = [];
  t.after(() => Promise.all(children.map((child) => child.kill() && once(child, "exit"))));
  const parent = scratch(t);
  const [dir, keyFile] = [join(parent, "data"), join(parent, "gate.key")];
  const python = (code) => promisify(execFile)(PYTHON, ["-c", `import keepfor, sqlite3, sys; ${code}`, dir, keyFile]);
  const admin = "keepfor.open(sys.argv[1]).acting_as('dana')";
  async function serve(name, ...args) {
    const child = spawn(process.execPath, [join(ROOT, "examples/node", name), ...args], { stdio: [0, "pipe", 2] });
    children.push(child);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    return { url: (await lines.next()).value, lines };
  }

  const worker = await serve("worker.mjs", dir);
  await python(`open(sys.argv[2], 'wb').write(${admin}.gates.issue('edge', reason='webhooks'))`);
  const edge = await serve("edge.mjs", dir, keyFile, worker.url);
  async function post(webhook, url = edge.url) {
    const response = await fetch(url, { method: "POST", body: JSON.stringify({ text: "Hello", ...webhook }) });
    return [response.status, await response.json()];
  }

  const inFlight = post({ email: LENA, seconds: 120 });
  assert.match((await worker.lines.next()).value, /^started/);
  assert.deepEqual(await post({ email: LENA }), [200, { remembered: 1 }]);
  await python(`${admin}.subjects.restrict('${LENA}', reason='asked')`);
  assert.deepEqual(await post({ email: LENA }), [422, { code: "subject_restricted" }]);
  const late = new Promise((resolve) => setTimeout(resolve, 60_000, "the job ran on").unref());
  assert.deepEqual(await Promise.race([inFlight, late]), [422, { code: "job_cancelled" }]);
  assert.deepEqual(await post({ email: MO }), [200, { remembered: 1 }]);
  assert.deepEqual(await post({}), [400, { code: "invalid_input" }]);

  await python("sqlite3.connect(sys.argv[1] + '/keepfor.db').execute('ALTER TABLE restrictions RENAME TO lost')");
  for (const url of [edge.url, worker.url]) {
    const [status, { code }] = await post({ email: MO }, url);
    assert.ok(status >= 500 && code, `${status} ${code}`);
  }
});
