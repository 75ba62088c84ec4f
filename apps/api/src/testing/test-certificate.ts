import { execFileSync } from 'node:child_process';

/** Self-signed, for 127.0.0.1. The one text holds the key and the certificate. */
export function selfSignedCertificate() {
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout - -subj /CN=localhost';
  const pem = execFileSync(
    'openssl',
    [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'],
    { encoding: 'utf8', stdio: 'pipe' },
  );
  return { key: pem, cert: pem.slice(pem.indexOf('-----BEGIN CERTIFICATE')) };
}
