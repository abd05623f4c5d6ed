// npm runs `prepare` before it packs a folder, which is also how it installs from git, and that needs the build.
// It also runs it after every `npm install` or `npm ci` in a checkout, which doesn't. Only the first sets this variable.
if (process.env.npm_package_resolved) await import('./build.js');
