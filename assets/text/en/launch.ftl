# Why a program cannot start. Each follows "error: ", and any advice follows a colon.

no-home-folder = this user has no home folder: name a folder with { $flag }
purchase-needs-number = { $flag }: `{ $entry }` needs a whole number after =
unknown-language = unknown language `{ $tag }`: choose one of { $choices }, or give { $flag } a pack that has files in { $folder }

# $reason is one of the next three, or the system's own.
unreadable = cannot read { $path }: { $reason }
folders-too-deep = folders are nested more than { $limit } deep, or a link leads back up
too-many-files = it holds more than { $limit } files
not-a-file = it is a pipe or a device, not a file

## Warnings about a pack's text files.

no-language-folder = this file rewords nothing: put it in a folder that is named after its language, such as { $example }
unknown-text-file = this file rewords nothing: give it the name and folder of one that `{ $command }` writes
unknown-key = `{ $id }` rewords nothing: the built-in file has no such message
unknown-reference = there is no message `{ $id }` to refer to: the built-in English will be shown instead
unknown-variable = this message is not given `${ $name }`: the built-in English will be shown instead

## Packs

for-other-ruleset = the packs are for the ruleset `{ $name }`, and not for `{ $asked }`: leave `--ruleset` out
no-zip = it is damaged, or is no zip file ({ $reason })
zip-too-large = it holds more than { $megabytes } MB, which is the limit for a zip file
zip-reaches-outside = it holds `{ $name }`, which is a link or lies outside it
zip-entry-broken = its `{ $name }` cannot be unpacked ({ $reason })
no-pack = a pack is a folder or a `.zip` file
content-among-tests = this file is not read as content, because `scenarios/` is for tests: move it out of there
test-among-content = this file looks like a scenario, but is read as content: keep tests in `scenarios/`, beside a `manifest.ron`
no-content = this folder has no content: besides any manifest, a pack needs content in a file that ends in `.ron`, or pictures, sounds or text
not-read = `{ $name }` is not read, because of its ending: rename it to `{ $meant }`
ruleset-has-no-school = `{ $ruleset }` has no difficulty, starting rules or sorties: add `--ruleset haunted`
not-a-week = `{ $week }` is not a week: write one as 2027-W01
