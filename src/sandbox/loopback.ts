import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { Gateway } from "./api/gateway.ts";

const MAX_GATEWAY_FRAME_BYTES = 4096;

export interface Loopback {
  /** Address and port, such as "127.0.0.1:3000". */
  readonly host: string;
  serve(onRequest: RequestListener, gateway: Gateway): void;
  close(): Promise<void>;
}

/** A server that only this machine can reach, and that no other site's page can use through a browser. */
export async function listenOnLoopback(port: number): Promise<Loopback> {
  // Idle connections stay open: closing one just as a busy bot reuses it would lose a callback.
  const server = createServer({ keepAliveTimeout: 0 }).listen(port, "127.0.0.1");
  await once(server, "listening");
  const bound = (server.address() as AddressInfo).port;
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${bound}`).host);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_GATEWAY_FRAME_BYTES });

  /** Host stops DNS rebinding; Origin stops cross-site requests. */
  function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
    return hosts.includes(host) && (origin === undefined || origin === `http://${host}`);
  }

  return {
    host: `127.0.0.1:${bound}`,
    serve(onRequest, gateway) {
      server.on("request", (request, response) => {
        if (isOwn(request)) onRequest(request, response);
        else response.writeHead(403).end(`The sandbox answers only its own page, at http://${hosts[0]}/.`);
      });
      server.on("upgrade", (request, socket, head) => {
        if (isOwn(request) && !gateway.heldDown) {
          sockets.handleUpgrade(request, socket, head, (webSocket) => gateway.accept(webSocket));
          return;
        }
        socket.on("error", () => socket.destroy());
        const status = isOwn(request) ? "503 Service Unavailable" : "403 Forbidden";
        socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
      });
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}
