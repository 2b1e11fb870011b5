import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Page } from '@playwright/test';

const EVERYTHING = /./;

/**
 * The hall's network, as a proxy between one browser and the server. Playwright's own offline mode
 * and routes let requests through while a page loads or unloads, so tests that reload use this.
 */
export class Wifi {
  private readonly proxy = http.createServer((request, answer) => this.carry(request, answer));
  private fault?: { paths: RegExp; hangs: boolean };
  private edit?: { path: string; change: (body: string) => string };

  private constructor(private readonly serverPort: number) {}

  static async to(serverPort: number) {
    const wifi = new Wifi(serverPort);
    await once(wifi.proxy.listen(0, '127.0.0.1'), 'listening');
    return wifi;
  }

  get address() {
    return `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`;
  }

  /** Cuts every connection, and from now on each one that asks for these paths. */
  drop(paths = EVERYTHING) {
    this.become({ paths, hangs: false });
  }

  /** Takes requests, and never answers. */
  hang() {
    this.become({ paths: EVERYTHING, hangs: true });
  }

  /** Comes back, but for these paths, and tells the page as a phone would. */
  async mend(page: Page, stillDropped?: RegExp) {
    if (this.fault?.hangs) this.proxy.closeAllConnections();
    this.fault = stillDropped && { paths: stillDropped, hangs: false };
    await page.evaluate(() => dispatchEvent(new Event('online')));
  }

  /** Resolves when the next request has been dropped. */
  dropped() {
    return once(this.proxy, 'dropped');
  }

  /** Stops dropping requests, and tells nobody. */
  relent() {
    this.fault = undefined;
  }

  /** As if a release had changed this file, and dropped the streams. */
  release(path: string, change: (body: string) => string) {
    this.edit = { path, change };
    this.proxy.closeAllConnections();
  }

  close() {
    this.proxy.close().closeAllConnections();
  }

  private become(fault: typeof this.fault) {
    this.fault = fault;
    this.proxy.closeAllConnections();
  }

  private carry(request: http.IncomingMessage, answer: http.ServerResponse) {
    const { pathname, search } = new URL(request.url!);
    if (this.fault?.paths.test(pathname)) {
      if (this.fault.hangs) return;
      answer.destroy();
      this.proxy.emit('dropped');
      return;
    }
    const change = this.edit?.path === pathname ? this.edit.change : undefined;
    const onward = http.request({
      host: '127.0.0.1',
      port: this.serverPort,
      agent: false,
      method: request.method,
      path: pathname + search,
      headers: change ? { host: request.headers.host } : request.headers,
    });
    onward.on('error', () => answer.destroy());
    answer.on('close', () => onward.destroy());
    request.pipe(onward).on('response', async (response: http.IncomingMessage) => {
      if (change) {
        const body = change(await text(response).catch(() => ''));
        answer.writeHead(200, { 'content-type': response.headers['content-type'] }).end(body);
      } else {
        answer.writeHead(response.statusCode!, response.headers);
        pipeline(response, answer, () => undefined);
      }
    });
  }
}
