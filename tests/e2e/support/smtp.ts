import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** A mail server on loopback. It keeps the addresses that it takes mail for. */
export async function startMailServer() {
  const state = {
    taken: [] as string[],
    /** Its answer to a recipient, if that is a refusal. */
    refusal: (() => undefined) as (to: string) => string | undefined,
  };
  const server = createServer((socket) => {
    let [to, isInLetter] = ['', false];
    const answer = (line: string) => {
      if (line === '.') state.taken.push(to);
      isInLetter = line === 'DATA';
      if (!line.startsWith('RCPT')) return isInLetter ? '354 Go on' : '250 OK';
      to = /<(.*)>/.exec(line)![1];
      return state.refusal(to) ?? '250 OK';
    };
    socket.write('220 Ready\r\n');
    createInterface(socket)
      .on('error', () => socket.destroy())
      .on('line', (line) => (!isInLetter || line === '.') && socket.write(`${answer(line)}\r\n`));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(state, { url, stop: () => server.close() });
}
