// Redaction needs a telling name or format beside each secret. In a file that exists to hold
// secrets any line may be one, so such a file is listed as changed and its text is never kept.

const anyOf = (...patterns: RegExp[]) =>
  new RegExp(patterns.map((pattern) => pattern.source).join("|"));

/** Matched against the lower-case path, which starts with a slash. */
const SECRET_PATH = anyOf(
  // Environments.
  /\/\.(?:env(?:rc)?|flaskenv|dev\.vars|secrets?|renviron)(?:[._-][^/]*)?$|\.env(?:\.local)?$/,
  /\/\.envs?\/\.[^/]+\/[^/]+$|\/local\.settings\.json$/,
  // Keys and key stores.
  /\.(?:key|pem|p8|p12|pfx|pkcs12|ppk|jks|keystore|keytab|kdbx?|ovpn|agekey|gpg|secrets?)$/,
  /\/id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^/.]*)?$|\/ssh_host_\w+_key$/,
  /\/\.(?:gnupg|password-store)\/|\/\.ssh\/(?!config$|known_hosts|authorized_keys)[^/]+$/,
  // The logins that tools keep.
  /\/[._]netrc$|\/\.?(?:pgpass|htpasswd|htdigest)$|\/pgpass\.conf$|\/etc\/g?shadow$/,
  /\/\.(?:authinfo|pg_service\.conf|my(?:login)?\.cnf|git-credentials|pypirc|dockercfg)$/,
  /\/\.(?:s3cfg|boto|terraformrc|vault-token|vault[_-]?pass(?:word)?(?:\.txt)?)$/,
  /\/\.docker\/config\.json$|\/\.kube\/config$|[/.]kubeconfig(?:\.ya?ml)?$|\/gh\/hosts\.yml$/,
  /\/\.(?:aws|gem|cargo)\/credentials$|\/rclone\.conf$|\/(?:key|keystore|signing)\.properties$/,
  /\/(?:client_secret|service[_-]?account|[^/]*firebase-adminsdk)[^/]*\.json$/,
  // Data that is named for what it holds. `secrets.ts` is code, and is not among them.
  /[/._-](?:secrets?|credentials)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|txt|csv|conf|cfg|xml|enc)$/,
  /\/\.?secrets\/(?:[^/]+\/)*(?:[^/.]+|[^/]+\.(?:txt|json|ya?ml|toml|ini))$/,
  // Terraform keeps every secret that it is given, in clear.
  /\.tf(?:vars|state)(?:\.json)?$/,
);

/** Made to be published: the blank form of a secret file, a public key, or code about one. */
const PUBLIC_PATH = anyOf(
  /[/._-](?:example|sample|template|tmpl|dist|schema)(?:\.\w+)?$/,
  /\.(?:pub|md|[cm]?[jt]sx?|py|rb|go|rs)$/,
  /\/\.github\/workflows\/[^/]+$/,
);

/** What an editor or a careful person leaves beside a file. */
const COPY_SUFFIX = /(?:\.(?:bak|backup|old|orig|save|swp|tmp)|~)$/;

/** Whether the path alone shows that a file exists to hold secrets. Either slash will do. */
export function isSecretPath(path: string): boolean {
  const plain = `/${path.replaceAll("\\", "/").toLowerCase()}`.replace(COPY_SUFFIX, "");
  return SECRET_PATH.test(plain) && !PUBLIC_PATH.test(plain);
}

/** Code and prose may quote a manifest or a key. Only data can be one. */
const DATA_PATH = /\.(?:ya?ml|json|txt|conf|cfg|asc|priv|private|crt)$|(?:^|[\\/])\.?[^\\/.]*$/i;

/** A text is a secret file's if it has every mark of one row. */
const SECRET_CONTENT: RegExp[][] = [
  // Kubernetes. A mere reference to a Secret has its kind too, but no data.
  [
    /(?:^[ \t-]{0,40}kind|"kind"):[ \t]*["']?Secret["']?[ \t]*(?:[,}#]|$)/m,
    /(?:^[ \t-]{0,40}|")(?:data|stringData)"?:/m,
  ],
  [/^kind: Config\b/m, /^ {1,8}(?:client-key-data|token|password):/m],
  // Key files: PEM, PGP, PuTTY, age, WireGuard, and a cloud account's JSON.
  [/^-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----/m],
  [/^(?:PuTTY-User-Key-File-\d|AGE-SECRET-KEY-1)/m],
  [/^\[Interface\]/m, /^PrivateKey ?=/m],
  [/"type": ?"(?:service_account|authorized_user)"/, /"(?:private_key|refresh_token)":/],
  [/"auths": ?\{/, /"auth": ?"/],
];

/**
 * Whether a file exists to hold secrets, by its path or else by its text. Where a change has two
 * sides, ask about both, and keep neither if one does.
 */
export function isSecretFile(path: string, text: string): boolean {
  if (isSecretPath(path)) return true;
  if (!DATA_PATH.test(path.replace(COPY_SUFFIX, ""))) return false;
  const content = text.replace(/^\uFEFF/, "");
  return SECRET_CONTENT.some((marks) => marks.every((mark) => mark.test(content)));
}
