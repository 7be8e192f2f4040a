import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Abandonment } from '../../src/host/abandonment';
import { Children } from '../../src/host/children';
import { createHost } from '../../src/host/host';
import { liveMachine } from '../../src/host/live';
import { tempDir } from '../support/files';
import { expectEnded, pidsIn } from '../support/processes';
import { testWith } from '../support/tools';

const { exec } = liveMachine(new Children());

test('arguments reach the program as they are, with no shell (field report 16)', async () => {
  const name = 'cafe $(echo no); `echo no` "x" *';
  expect((await exec('printf', ['%s', name])).stdout).toBe(name);
});

test('a command gets its input, directory, variables and the C locale', async () => {
  const cwd = tempDir({ show: '#!/bin/sh\necho "$(cat) $LC_ALL $A ${HOME-unset}"; echo no >&2; exit 3' });
  const result = await exec('./show', [], { cwd, input: 'in', env: { A: 'a', HOME: undefined } });
  expect(result).toEqual({ ok: false, exitCode: 3, stdout: 'in C a unset\n', stderr: 'no\n' });
});

test('each way of not starting has its own message', async () => {
  const dir = tempDir({ dos: '#!/bin/sh\r\n' });
  expect((await exec('no-such-program')).failure?.reason).toBe('not-found');
  expect((await exec(join(dir, 'dos'))).failure?.message).toContain('CRLF');
  expect((await exec('true', [], { cwd: join(dir, 'absent') })).failure?.message).toContain('absent');
  expect((await exec('true', ['\0'])).failure?.reason).toBe('not-started');
  expect((await exec('true', [], { signal: AbortSignal.abort() })).failure?.reason).toBe('interrupted');
});

for (const realPipes of [false, true]) {
  const sh = (script: string, options = {}) => exec('sh', ['-c', script], { realPipes, ...options });
  const kind = realPipes ? 'with real pipes' : 'with sockets';

  test(`${kind}, a full stderr does not block stdout (field report 3)`, async () => {
    const { stdout, stderr } = await sh('head -c 2000000 /dev/zero >&2; head -c 1000000 /dev/zero');
    expect([stdout.length, stderr.length]).toEqual([1_000_000, 2_000_000]);
  });

  test(`${kind}, a flood is cut off`, async () => {
    expect((await sh('cat /dev/zero')).failure?.reason).toBe('too-large');
  });

  test(`${kind}, a timeout ends the whole group and keeps the output`, async () => {
    const file = join(tempDir(), 'pids');
    const result = await sh(`echo early; sleep 600 & echo $$ $! >${file}; wait`, { timeoutMs: 2000 });
    expect(result).toMatchObject({ ok: false, stdout: 'early\n', failure: { reason: 'timeout' } });
    await expectEnded(await pidsIn(file));
  });

  test(`${kind}, abandoned work ends its command and starts no other`, async () => {
    const abandonment = new Abandonment();
    const host = createHost(liveMachine(new Children()), {
      probeTimeoutMs: undefined,
      abandonment,
      noteAccess() {},
    });
    const file = join(tempDir(), 'pids');
    const running = host.exec('sh', ['-c', `sleep 600 & echo $$ $! >${file}; wait`], { realPipes });
    const pids = await pidsIn(file);
    abandonment.abort();
    expect((await running).failure?.reason).toBe('interrupted');
    await expectEnded(pids);
    expect((await host.exec('true', [], { realPipes })).failure?.reason).toBe('interrupted');
    expect(abandonment.signal.aborted).toBe(true);
  });

  test(`${kind}, a background child that holds the output is not waited for`, async () => {
    const { ok, stdout } = await sh('sleep 600 & echo $!');
    process.kill(Number.parseInt(stdout), 'SIGKILL');
    expect(ok).toBe(true);
  });
}

testWith('/proc/self/fd')('real pipes can be reopened by name, and none is left open', async () => {
  const run = () =>
    exec('sh', ['-c', 'echo a; echo b >/dev/stdout; echo c >/dev/stderr'], { realPipes: true });
  await run();
  const open = readdirSync('/proc/self/fd').length;
  for (const result of await Promise.all(Array.from({ length: 10 }, run)))
    expect(result).toMatchObject({ ok: true, stdout: 'a\nb\n', stderr: 'c\n' });
  await exec('true', ['\0'], { realPipes: true });
  await expect.poll(() => readdirSync('/proc/self/fd').length).toBeLessThanOrEqual(open);
});
