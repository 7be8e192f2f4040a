import { chmodSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import type { FacterOptions } from '../../src';
import { listExternalEntries } from '../../src/custom/external/files';
import { fakeMachine } from '../../src/host/fake';
import { createHost } from '../../src/host/host';
import { BIN, tsfacter } from '../support/cli';
import { tempDir } from '../support/files';
import { facterWith } from '../support/library';
import { testWith } from '../support/tools';

const script = (body: string) => `#!/bin/sh\n${body}\n`;

function facterOn(externalDirs: string[], options: FacterOptions = {}) {
  const problems: any[] = [];
  const facter = facterWith({
    externalDirs,
    onDiagnostic(diagnostic) {
      if (/warn|error/.test(diagnostic.level)) problems.push(diagnostic);
    },
    ...options,
  });
  return {
    facter,
    problems,
    get: (...names: string[]): Promise<any[]> => Promise.all(names.map((name) => facter.get(name))),
  };
}

test('the first directory and the last name win, whichever script finishes first', async () => {
  const first = tempDir({ 'a.sh': script('sleep 0.2; echo x=a; echo y=a'), 'b.sh': script('echo X=b') });
  const second = tempDir({ 'z.yml': 'x: z\ny: z\nw: z\nv: ~', 'a.json': '{"v": 1, "w": 1}' });
  expect(await facterOn([first, second]).get('x', 'y', 'w', 'v')).toEqual(['b', 'a', 'z', 1]);
});

test('files saved by Windows editors give the same facts as clean ones', async () => {
  const texts = { txt: 'a = é\r\n', json: '{"b": "é"}\r\n', yaml: '---\r\nc: é\r\n' };
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const files = Object.entries(texts).map(([type, text]) => [
      `f.${type}`,
      Buffer.from(`\ufeff${text}`, encoding),
    ]);
    expect(await facterOn([tempDir(Object.fromEntries(files))]).get('a', 'b', 'c')).toEqual(['é', 'é', 'é']);
  }
});

test('a script runs once, however often and by whatever path it is reached (field report 8)', async () => {
  const root = tempDir({ 'd/a.sh': script('echo run >>"${0%/*}/../runs"; echo a=1; echo b=2') });
  symlinkSync('d', join(root, 'link'));
  const { get, facter } = facterOn([join(root, 'd'), join(root, 'link')]);
  expect([await get('a', 'b'), (await facter.collect()).facts.a]).toEqual([['1', '2'], '1']);
  expect(readFileSync(join(root, 'runs'), 'utf8')).toBe('run\n');
});

test('scripts run side by side', async () => {
  const meet = (mine: string, other: string) =>
    script(`cd "\${0%/*}"; touch .${mine}; until test -e .${other}; do sleep 0.02; done; echo ${mine}=met`);
  const dir = tempDir({ 'a.sh': meet('a', 'b'), 'b.sh': meet('b', 'a') });
  expect(await facterOn([dir], { timeoutMs: 20_000 }).get('a', 'b')).toEqual(['met', 'met']);
});

test('sequential scripts never overlap, and their wait is no part of the deadline', async () => {
  const alone = (name: string) =>
    script(`cd "\${0%/*}"; mkdir .lock && sleep 0.4 && rmdir .lock && echo ${name}=1`);
  const names = 'abcde'.split('');
  const dir = tempDir(Object.fromEntries(names.map((name) => [name, alone(name)])));
  const { get, problems } = facterOn([dir], { sequential: true, timeoutMs: 1800 });
  expect([await get(...names), problems]).toEqual([names.map(() => '1'), []]);
});

test('a script can write to /dev/stdout and /dev/stderr', async () => {
  const dir = tempDir({ 'a.sh': script('echo a=1; echo b=2 >/dev/stdout; echo careful >/dev/stderr') });
  const { get, problems } = facterOn([dir]);
  expect(await get('a', 'b')).toEqual(['1', '2']);
  expect(problems).toMatchObject([{ level: 'warn', message: 'wrote to stderr: careful' }]);
});

test('each faulty file is named and costs only itself', async () => {
  const dir = tempDir({
    'good.txt': 'good=yes',
    'broken.json': '{\n"a": }',
    'broken.yaml': 'a: 1\n b: [',
    'list.yaml': '- a',
    'hangs.sh': script('echo half=done; sleep 600'),
    'killed.sh': script('echo half=done; kill -9 $$'),
  });
  execaSync('mkfifo', [join(dir, 'pipe.txt')]);
  const { stdout, stderr, exitCode } = await tsfacter([
    '--external-dir',
    dir,
    '--timeout',
    '3',
    'good',
    'half',
  ]);
  expect([stdout, exitCode]).toEqual(['good => yes\nhalf => \n', 1]);
  const wanted = [
    /broken\.json:2: /,
    /broken\.yaml:2: /,
    /list\.yaml: .*a list/,
    /hangs\.sh: timed out/,
    /killed\.sh: .*SIGKILL/,
  ];
  for (const pattern of wanted) expect(stderr).toMatch(pattern);
});

test('a blocked script is not run', async () => {
  const dir = tempDir({ 'a.sh': script('echo ran >&2; echo a=1'), 'b.txt': 'b=2' });
  const { get, problems } = facterOn([dir], { blocklist: ['a.sh'] });
  expect([await get('a', 'b'), problems]).toEqual([[undefined, '2'], []]);
});

test('a ttl holds for a data file, but not for a script that changed or failed', async () => {
  const counting = (tail: string) => script(`cd "\${0%/*}"; echo >>.runs; echo n=$(wc -l <.runs); ${tail}`);
  const dir = tempDir({ 'a.sh': counting('exit 1'), 'b.txt': 'b=old' });
  const options = { cacheDir: tempDir(), ttls: { 'a.sh': 3_600_000, 'b.txt': 3_600_000 } };
  const run = async () => (await facterOn([dir], options).get('n', 'b')).join();
  expect([await run(), await run()]).toEqual(['1,old', '2,old']);
  writeFileSync(join(dir, 'a.sh'), counting(''));
  writeFileSync(join(dir, 'b.txt'), 'b=new');
  expect([await run(), await run()]).toEqual(['3,old', '3,old']);
  writeFileSync(join(dir, 'a.sh'), counting('true'));
  expect(await run()).toBe('4,old');
});

test('a script may run tsfacter without recursing', async () => {
  const dir = tempDir({ 'a.sh': script(`echo "a=[$(${BIN} --no-network --external-dir "\${0%/*}" a)]"`) });
  const { stdout, stderr } = await tsfacter(['--external-dir', dir, 'a']);
  expect(stdout).toBe('[]\n');
  expect(stderr).toContain('external facts are left out');
});

testWith('root')('root does not run a script that every user can rewrite', async () => {
  const [open, safe] = [tempDir({ 'a.sh': script('echo a=1') }), tempDir({ 'b.sh': script('echo b=1') })];
  chmodSync(open, 0o777);
  chmodSync(join(safe, 'b.sh'), 0o757);
  const { get, problems } = facterOn([open, safe]);
  expect(await get('a', 'b')).toEqual([undefined, undefined]);
  expect(problems.map(({ message }) => message.split('chmod o-w ')[1])).toEqual([open, join(safe, 'b.sh')]);
});

test.each([
  ['linux', { 'a.TXT': 'data', 'b.yml': 'data', run: 'script', 'run.ps1': 'script', 'run.bat': 'ignored' }],
  ['linux', { '.hidden': 'ignored', 'run~': 'ignored', 'run.dpkg-old': 'ignored', 'run.rpmnew': 'ignored' }],
  [
    'windows',
    { 'a.json': 'data', run: 'ignored', 'run.ps1': 'script', 'run.BAT': 'script', 'run.exe': 'script' },
  ],
] as const)('entries are told apart on %s', (platform, expected) => {
  const files = Object.fromEntries(Object.keys(expected).map((name) => [`/d/${name}`, '#!/bin/sh']));
  const host = createHost({ ...fakeMachine({ files }), platform });
  const entries = listExternalEntries(host, ['/d']);
  expect(Object.fromEntries(entries.map(({ name, kind }) => [name, kind]))).toEqual(expected);
});

testWith('mkfifo')('a crowded directory is read by the same rules as a small one', async () => {
  const numbered = Array.from({ length: 40 }, (_, index) => [`n${index}.txt`, `n${index}=${index}`]);
  const directory = tempDir({
    ...Object.fromEntries(numbered),
    'UPPER.JSON': '{"upper": 1}',
    '.hidden.txt': 'hidden=1',
    'old.txt.dpkg-old': 'old=1',
    'folder.txt/inner.txt': 'inner=1',
    'run.sh': script('echo ran=1'),
  });
  symlinkSync(join(tempDir({ target: 'linked: 1' }), 'target'), join(directory, 'link.yaml'));
  symlinkSync('/dev/zero', join(directory, 'endless.txt'));
  symlinkSync('absent', join(directory, 'broken.txt'));
  execaSync('mkfifo', [join(directory, 'pipe.txt')]);
  const { get, problems } = facterOn([directory]);
  expect(await get('n0', 'n39', 'upper', 'ran', 'linked')).toEqual(['0', '39', 1, '1', 1]);
  expect(await get('hidden', 'old', 'inner')).toEqual([undefined, undefined, undefined]);
  expect(problems).toEqual([]);
});

test('files of any size keep their own text', async () => {
  const sizes = [1, 65_533, 65_534, 65_535, 300_000, 2];
  const values = sizes.map((size, index) => String(index).repeat(size));
  const directory = tempDir(
    Object.fromEntries(values.map((value, index) => [`${index}.txt`, `${'abcdef'[index]}=${value}`])),
  );
  expect(await facterOn([directory]).get('a', 'b', 'c', 'd', 'e', 'f')).toEqual(values);
});
