//! What a shop sells.

use engine::prelude::*;

use super::{Additions, Ware};
use crate::markdown::counted;

pub struct Stock;

impl Additions for Stock {
    fn wares(&self, world: &World) -> Vec<Ware> {
        let ware = |it: shop::Ware| Ware {
            kind: it.item.kind,
            price: counted(it.price, "point"),
            stock: it.left.to_string(),
        };
        shop::stock(world).into_iter().map(ware).collect()
    }
}
