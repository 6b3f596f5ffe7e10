//! Shares slow work between two threads.

use std::sync::{Mutex, mpsc};
use std::thread;

/// Does `work` on each of `items`, and hands the results to `take` on this thread, in any order.
/// The items are begun in their own order, and each one that is begun is finished.
pub fn share<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R),
) {
    let items = Mutex::new(items);
    let do_next = &|| {
        let item = items.lock().ok()?.next()?;
        Some(work(item))
    };
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        let help = move || {
            while let Some(result) = do_next() {
                if sender.send(result).is_err() {
                    break;
                }
            }
        };
        // Where no thread can be made, this one does it all.
        drop(thread::Builder::new().spawn_scoped(scope, help));
        while let Some(result) = do_next() {
            take(result);
            for helpers_result in results.try_iter() {
                take(helpers_result);
            }
        }
        // This loop ends when the helper does, as that drops the sender.
        for helpers_result in &results {
            take(helpers_result);
        }
    });
}
