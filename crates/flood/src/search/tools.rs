//! Working space that a board's sweeps share.

use super::Shop;
use super::block::Block;
use super::hardest::Chooser;
use super::plan::Plan;
use super::wiring::Wiring;
use crate::Stop;
use crate::budget::Claim;

pub struct Tools<'a> {
    pub wiring: Wiring,
    pub plan: Plan,
    pub chooser: Chooser<'a>,
    pub blocks: Blocks<'a>,
    _claim: Claim<'a>,
}

impl<'a> Tools<'a> {
    pub fn new(shop: &Shop<'a>) -> Result<Self, Stop> {
        shop.watch.check()?;
        let mut claim = shop.lease.claim();
        // A plan has a copy of the gates, which grows by doubling.
        claim.resize(Wiring::bytes(shop.regions).saturating_mul(3))?;
        Ok(Self {
            wiring: Wiring::new(shop.regions),
            plan: Plan::default(),
            chooser: Chooser::new(shop),
            blocks: Blocks { blocks: Vec::new(), claim: shop.lease.claim() },
            _claim: claim,
        })
    }
}

pub struct Blocks<'a> {
    blocks: Vec<Block>,
    claim: Claim<'a>,
}

impl Blocks<'_> {
    /// A block for each of `wanted` threads, or for as many as memory allows.
    pub fn hire(&mut self, shop: &Shop<'_>, mut wanted: usize) -> Result<&mut [Block], Stop> {
        while wanted > self.blocks.len() {
            match self.claim.resize(wanted.saturating_mul(Block::bytes(shop.regions))) {
                Ok(()) => self.blocks.resize_with(wanted, Block::default),
                Err(stop) if wanted == 1 => return Err(stop),
                Err(_) => wanted /= 2,
            }
        }
        Ok(&mut self.blocks[..wanted])
    }
}
