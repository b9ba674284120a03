// These addresses are only judged. Nothing is sent to any of them.
import { pushServiceOf } from '../../src/alerts/push-hosts';
import { webhookUrl } from '../../src/alerts/webhook';
import { pushContactOf } from '../../src/platform/push-contact';
import { readSettings } from '../../src/platform/settings';

const MORE = ['push.example.org', '*.example.net', 'example.com:8443'];

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://FCM.googleapis.com:443/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-db5p.notify.windows.com/w/?token=abc',
  'https://push.example.org/abc',
  'https://a.b.example.net/abc',
  'https://example.com:8443/abc',
])('%s is a push address', (address) => expect(pushServiceOf(address, MORE)).not.toBeNull());

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.invalid/abc',
  'https://fcm.googleapis.com@example.invalid/abc',
  'https://user:secret@fcm.googleapis.com/abc',
  'https://example.invalid/fcm.googleapis.com',
  'https://example.invalid\\@fcm.googleapis.com/',
  'https://example.invalid#.push.apple.com',
  'https://notpush.apple.com/abc',
  'https://storage.googleapis.com/abc',
  'https://badexample.net/abc',
  'https://example.com/abc',
  'https://localhost/abc',
  'https://127.0.0.1/abc',
  'https://[::1]/abc',
  'file:///abc',
  'fcm.googleapis.com',
  '',
])('%j is not', (address) => expect(pushServiceOf(address, MORE)).toBeNull());

describe('the contact for push services', () => {
  const contactWith = (env) => pushContactOf(readSettings(env));

  test.each([
    'https://tanks.local',
    'https://tanks.LOCAL.',
    'https://localhost:8443',
    'https://tanks',
    'https://tanks.home.arpa',
    'https://192.168.1.20',
    'https://[::1]',
    'http://tanks.example.org',
  ])('is not %s', (PUBLIC_URL) => expect(contactWith({ PUBLIC_URL })).toBe('mailto:nobody@example.org'));

  test('is PUSH_CONTACT, or else a public PUBLIC_URL', () => {
    const PUBLIC_URL = 'https://tanks.example.org';
    expect(contactWith({ PUBLIC_URL })).toBe(PUBLIC_URL);
    for (const PUSH_CONTACT of ['mailto:ada@example.net', 'https://example.net/contact'])
      expect(contactWith({ PUBLIC_URL, PUSH_CONTACT })).toBe(PUSH_CONTACT);
  });

  test.each(['ada', 'ada@localhost', 'mailto:ada@tanks.local', 'https://tanks.lan', 'tel:123'])(
    'cannot be set to %s',
    (PUSH_CONTACT) => expect(() => contactWith({ PUSH_CONTACT })).toThrow(/^PUSH_CONTACT .* public domain/),
  );
});

test.each([
  [
    'slack',
    'https://discord.com/api/webhooks/1/a/slack?b',
    'https://discord.com/api/v10/webhooks/1/a/slack?b',
  ],
  ['discord', 'https://discordapp.com/api/v6/webhooks/1/a', 'https://discordapp.com/api/v10/webhooks/1/a'],
  ['discord', 'https://discord.com/api/v9/webhooks/1/a', 'https://discord.com/api/v9/webhooks/1/a'],
  ['text', 'https://example.org/api/webhooks/1/a', 'https://example.org/api/webhooks/1/a'],
])('a %s webhook at %s is posted to %s', (format, address, used) =>
  expect(webhookUrl(address, format).href).toBe(used),
);
