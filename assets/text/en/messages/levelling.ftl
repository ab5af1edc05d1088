### experience_gained (experience): A kill gives the player experience.
### level_gained (level, health): The player reaches a higher level.
### level_lost (level, health): The player loses a level.
### health_drained (health): The player loses maximum health.
### toughened (max_hp): Healing passes a unit's maximum, and raises it.
### strength_gained (strength): The player's Strength rises.
### strength_lost (strength): The player's Strength falls.
### strength_sustained: Something fails to take the player's Strength.

event-level_gained = <rank>You reach experience level { $level }, and gain { $health } health.
event-level_lost = <damage>Your memory thins. You are back at level { $level }, with { $health } less health.
event-health_drained = <damage>You lose { $health } of your maximum health.
event-toughened =
    { $target_side ->
        [player] <healing>Your maximum health rises to { $max_hp }.
       *[other] <warning>The { $target } looks healthier than ever.
    }
event-strength_gained = <healing>Your Strength rises to { $strength }.
event-strength_lost = <poison>Your Strength falls to { $strength }.
event-strength_sustained = <blocked>A weakness comes over you, and passes.
