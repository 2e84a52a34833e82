// Imported before anything else, which on an older Node would fail with an error that names no cause.
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

// The same range as `engines` in package.json.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major >= 24)) {
  console.error(
    `Vale do Ipê does not run on Node ${process.versions.node}. Install Node 24 from https://nodejs.org, ` +
      'or choose it in your hosting panel, then run "npm ci". Node 20.19+ and 22.12+ also work.',
  );
  process.exit(1);
}
