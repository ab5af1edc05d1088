use crate::{HAUNTED, first_entered};

#[test]
fn no_two_steps_of_a_turn_are_in_doubt_about_their_order() {
    assert_eq!(HAUNTED.ambiguities(), Vec::<String>::new());
    assert!(!HAUNTED.is_modified());
    assert!(first_entered(1, 1).observe().territory.is_none());
}
