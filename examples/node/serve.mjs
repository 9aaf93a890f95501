import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { KeepforError } from "keepfor";

/** Answers each JSON request on loopback with the handler's `[status, body]`, or with the status of its error. */
export function serve(handler) {
  const server = createServer(async (request, response) => {
    const [status, body] = await json(request)
      .then(handler)
      .catch((error) => (error instanceof KeepforError ? [error.httpStatus, { code: error.code }] : [500, {}]));
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  server.listen(Number(process.env.PORT ?? 0), "127.0.0.1", () => {
    console.log(`http://127.0.0.1:${server.address().port}`);
  });
}
