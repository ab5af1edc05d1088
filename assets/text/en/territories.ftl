## Tooltips and refusals

resolve = It loses at most { $share }% of its health in a turn
term-resolve = Resolve: at most { $most } a turn
restraint = It stops once you have lost { $share }% of your health in a turn
term-restraint = Restraint: at most { $most } a turn
thrall = Killing it gives nothing, and it ends with { $master }

## Faults in content. What stands in backticks is a field or an id, and is not translated.

crowd-too-large = `crowd` is a share, from 0 to 1
territory-not-in-run = This run's tower has no { $name }: try another seed.
territory-on-no-floor = this territory has no `floors`, and is never reached: list some
