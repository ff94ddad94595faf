package io.gridmate.engine.internal;

/** A first-in, first-out queue that is only ever as large as its longest backlog. */
public final class IntQueue {
    private int[] ring = new int[16];
    private int head;
    private int tail;

    public boolean isEmpty() {
        return head == tail;
    }

    public void clear() {
        head = tail;
    }

    private int size() {
        return tail - head;
    }

    public void add(int value) {
        if (size() == ring.length) {
            grow();
        }
        ring[tail++ & (ring.length - 1)] = value;
    }

    public int remove() {
        return ring[head++ & (ring.length - 1)];
    }

    private void grow() {
        int[] larger = new int[2 * ring.length];
        for (int i = head; i != tail; i++) {
            larger[i & (larger.length - 1)] = ring[i & (ring.length - 1)];
        }
        ring = larger;
    }
}
