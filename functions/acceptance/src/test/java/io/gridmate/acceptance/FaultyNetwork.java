package io.gridmate.acceptance;

import io.gridmate.acceptance.proxy.Call;
import io.gridmate.acceptance.proxy.Exchange;
import io.gridmate.acceptance.proxy.Proxy;
import io.gridmate.acceptance.rig.Stack;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Makes the functions' calls go wrong on a seeded schedule. Which call meets a fault also depends on timing. */
final class FaultyNetwork implements Proxy.Network {
    /** Each fault strikes, on average, once in {@code period} of the calls that it suits. */
    enum Fault {
        KILL_AFTER_WRITE(Call::writesObject, 30),
        KILL_BEFORE_WRITE(Call::writesObject, 40),
        OVERTAKEN_WRITE(Call::writesObject, 7),
        OVERTAKEN_WRITE_THEN_KILL(Call::writesObject, 30),
        LOST_REPLY(call -> call.writesObject() || call.announces(), 12),
        CUT_BODY(Call::readsObject, 10),
        STALLED_BODY(Call::readsObject, 40),
        EMPTY_PAGE(EmptyPages::startsAListingOfUploads, 3),
        REFUSED_EVENT(Call::announces, 20),
        UNAVAILABLE(call -> true, 30),
        /** More 503s in a row than the SDK retries. */
        OUTAGE(call -> true, 200);

        private final Predicate<Call> suits;
        private final int period;

        Fault(Predicate<Call> suits, int period) {
            this.suits = suits;
            this.period = period;
        }
    }

    /** The test's part in a write of a result. */
    interface Writes {
        /** Changes the source while its result's write is held back. */
        void overtake(String resultKey) throws InterruptedException;

        /** Looks at what a reader would see just after the write. */
        void inspect(String resultKey);
    }

    private static final int OUTAGE_CALLS = 6;

    private final Stack stack;
    private final Random random;
    private final Writes writes;
    private final Duration stall;
    private final Map<Fault, Integer> callsUntil = new EnumMap<>(Fault.class);
    private final Map<Fault, Integer> struck = new EnumMap<>(Fault.class);
    private final Map<String, Integer> outageLeft = new HashMap<>();

    FaultyNetwork(Stack stack, long seed, Writes writes, Duration stall) {
        this.stack = stack;
        this.random = new Random(seed);
        this.writes = writes;
        this.stall = stall;
        for (Fault fault : Fault.values()) {
            callsUntil.put(fault, random.nextInt(fault.period));
        }
    }

    synchronized Map<Fault, Integer> struck() {
        return new EnumMap<>(struck);
    }

    @Override
    public void carry(Exchange exchange) throws IOException, InterruptedException {
        Optional<Fault> fault = draw(exchange.call());
        if (fault.isPresent()) {
            inflict(fault.get(), exchange);
        } else {
            exchange.pass();
        }
        if (exchange.call().writesObject()) {
            writes.inspect(exchange.call().key());
        }
    }

    private synchronized Optional<Fault> draw(Call call) {
        if (outageLeft.merge(call.worker(), -1, Integer::sum) > 0) {
            return Optional.of(Fault.OUTAGE);
        }
        for (Fault fault : Fault.values()) {
            if (fault.suits.test(call) && callsUntil.merge(fault, -1, Integer::sum) < 0) {
                callsUntil.put(fault, random.nextInt(2 * fault.period));
                struck.merge(fault, 1, Integer::sum);
                outageLeft.put(call.worker(), fault == Fault.OUTAGE ? OUTAGE_CALLS : 0);
                return Optional.of(fault);
            }
        }
        return Optional.empty();
    }

    private void inflict(Fault fault, Exchange exchange) throws IOException, InterruptedException {
        Call call = exchange.call();
        switch (fault) {
            case KILL_BEFORE_WRITE -> stack.kill(call.worker());
            case KILL_AFTER_WRITE -> {
                exchange.forward();
                stack.kill(call.worker());
            }
            case OVERTAKEN_WRITE -> {
                writes.overtake(call.key());
                exchange.pass();
            }
            case OVERTAKEN_WRITE_THEN_KILL -> {
                writes.overtake(call.key());
                inflict(Fault.KILL_AFTER_WRITE, exchange);
            }
            case LOST_REPLY -> exchange.forward();
            case CUT_BODY -> {
                HttpResponse<byte[]> response = exchange.forward();
                exchange.reply(response, endOfARowNearTheMiddle(response.body()));
            }
            case STALLED_BODY -> {
                HttpResponse<byte[]> response = exchange.forward();
                exchange.stall(response, endOfARowNearTheMiddle(response.body()), stall);
            }
            case EMPTY_PAGE -> EmptyPages.beforeUploads(exchange);
            case REFUSED_EVENT -> exchange.answer(200, """
                    {"FailedEntryCount": 1, "Entries": [{"ErrorCode": "InternalFailure"}]}""");
            case UNAVAILABLE, OUTAGE ->
                exchange.answer(503, call.service().equals("s3") ? "<Error><Code>SlowDown</Code></Error>" : "{}");
        }
    }

    private static int endOfARowNearTheMiddle(byte[] body) {
        int end = body.length / 2;
        while (end > 0 && body[end - 1] != '\n') {
            end--;
        }
        return end;
    }
}
