const UNTRUSTED = [
  'DEPTH_ZERO_SELF_SIGNED_CERT',
  'SELF_SIGNED_CERT_IN_CHAIN',
  'UNABLE_TO_VERIFY_LEAF_SIGNATURE',
  'UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
  'ERR_TLS_CERT_ALTNAME_INVALID',
];

/** Unlike psql, pg checks the certificate under `sslmode=require`, so an address that works there fails here. */
export function withCertificateAdvice(error: unknown): unknown {
  if (!UNTRUSTED.includes((error as NodeJS.ErrnoException).code ?? '')) return error;
  return new Error(
    "The database's certificate is not trusted. In DATABASE_URL, use the host that it names with " +
      'sslmode=verify-full&sslrootcert=/path/to/ca.pem, or sslmode=no-verify to encrypt without checking it.',
    { cause: error },
  );
}
