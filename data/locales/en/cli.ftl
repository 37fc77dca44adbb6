# The terminal speaks English only, so this file has no translations.

cli-unreadable-file = Cannot read { $path }: { $why }.
cli-unknown-game = There is no game called "{ $game }". Choose one of: { $games }.
cli-unknown-level = There is no level called "{ $level }". Choose from: { $levels }.
cli-player-count = --players needs at least { $least } and at most { $most } levels for this game, such as random,hard.
cli-bring-count = Give one file for each of the { $players } players, or none.
cli-nothing-to-bring = Players bring nothing to this game. Leave the files out.
cli-simulated = Games: { $games }, of which { $finished } finished and { $draws } drawn. Decisions: { $decisions }.
cli-win-rate = { $level }: { $wins } won, { $rate } with draws shared (95% interval { $low } to { $high })
cli-no-playground = The playground needs an extra. In the project's folder, run: pip install ".[playground]"
cli-bad-settings = A setting in the environment or in .env is wrong. { $faults }.
cli-bad-env-file = Cannot read .env. Save it as UTF-8.
cli-token-help =
    To get one: open https://discord.com/developers/applications, create an application, and press
    Reset Token on its Bot page. Then put this line in a file called .env: DISCORD_TOKEN=your-token
    To try the bot without Discord, run: turnkeeper playground
cli-no-token =
    DISCORD_TOKEN is not set.
    { cli-token-help }
cli-bad-token =
    Discord rejected DISCORD_TOKEN.
    { cli-token-help }
