package io.gridmate.pipeline.store;

import io.gridmate.pipeline.analysis.Threads;
import io.gridmate.pipeline.analysis.WorkFault;
import io.gridmate.pipeline.json.Json;
import io.gridmate.pipeline.s3.S3Address;
import io.gridmate.pipeline.s3.S3Objects;
import io.gridmate.pipeline.s3.WriteCondition;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * The claim on a prefix in S3: a small object that says who may write there, and until when. It changes only by
 * conditional writes, so of two runs that start together one gets it. A killed run's lease ends by itself.
 */
public final class S3Lease {
    /** For a process that can renew it all the time. A run waits for so short a lease, since its holder may be dead. */
    static final Duration SHORT_TERM = Duration.ofSeconds(10);

    private static final int TRIES = 5;

    private final S3Objects s3;
    private final S3Address folder;
    private final S3Address address;
    private final String holder;
    private final Duration term;
    private volatile Instant until = Instant.EPOCH;

    /** The holder's name tells this run from all others. */
    public S3Lease(S3Objects s3, S3Address folder, String holder, Duration term) {
        this.s3 = s3;
        this.folder = folder;
        this.address = folder.plus(Store.OWN_FOLDER + "/lease");
        this.holder = holder;
        this.term = term;
    }

    private record Terms(String holder, Instant until, WriteCondition unchanged) {}

    /** Begins the lease, unless another run's is in force. */
    public synchronized void take() throws IOException {
        Terms found = read();
        Duration left = Duration.between(Instant.now(), found.until());
        if (!found.holder().equals(holder) && !left.isNegative()) {
            if (left.compareTo(SHORT_TERM) > 0) {
                throw inUse(found);
            }
            Threads.sleep(left.toMillis() + 1);
            found = read();
            if (found.until().isAfter(Instant.now())) {
                throw inUse(found);
            }
        }
        write(found, Instant.now().plus(term));
    }

    /** Makes sure of four fifths of a term, mostly without a request. It fails if another run has been there since. */
    public synchronized void renew() throws IOException {
        Instant needed = Instant.now().plus(term.multipliedBy(4).dividedBy(5));
        if (until.isBefore(needed)) {
            Terms own = readOwn();
            until = own.until();
            if (until.isBefore(needed)) {
                write(own, Instant.now().plus(term));
            }
        }
    }

    /** Like {@link #renew}, but it waits for nothing while a fifth of a term is left. */
    void check() throws IOException {
        if (until.isBefore(Instant.now().plus(term.dividedBy(5)))) {
            renew();
        }
    }

    /** Renews the lease in the background, until closing releases it. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task ends with its timer.
    Closeable keep() {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Threads.daemons("lease"));
        Runnable renewing = () -> {
            try {
                renew();
            } catch (IOException fault) {
                // If the fault lasts, the next check reports it.
            }
        };
        timer.scheduleWithFixedDelay(renewing, 1, 1, TimeUnit.SECONDS);
        return () -> {
            timer.shutdown();
            release();
        };
    }

    /** Ends the lease without deleting it, which would need a further right. */
    public synchronized void release() {
        try {
            write(readOwn(), Instant.EPOCH);
        } catch (IOException lostOrUnreachable) {
            // The lease is another's already, or it ends with its term.
        }
        until = Instant.MAX; // Nothing renews it now.
    }

    private void write(Terms found, Instant end) throws IOException {
        Json terms = Json.object("holder", holder).with("until", end.toString());
        for (int tries = 1; ; tries++) {
            try {
                s3.writeJson(address, terms, (tries == 1 ? found : readOwn()).unchanged());
                until = end;
                return;
            } catch (WorkFault fault) {
                // The other writer may be this run itself: another worker, or a try whose reply was lost.
                if (fault.kind() != WorkFault.Kind.CONFLICT || tries == TRIES) {
                    throw fault;
                }
            }
        }
    }

    private Terms readOwn() throws IOException {
        Terms found = read();
        if (!found.holder().equals(holder)) {
            throw inUse(found);
        }
        return found;
    }

    private Terms read() throws IOException {
        try {
            return s3.readJson(address)
                    .map(stored -> new Terms(
                            stored.json().get("holder").text(),
                            Instant.parse(stored.json().get("until").text()),
                            WriteCondition.replacing(stored.info())))
                    .orElse(new Terms(holder, Instant.EPOCH, WriteCondition.ABSENT));
        } catch (IllegalArgumentException | DateTimeParseException foreign) {
            throw WorkFault.Kind.IN_USE.because(address + " is not Gridmate's: move it, or choose another output");
        }
    }

    private WorkFault inUse(Terms other) {
        return WorkFault.Kind.IN_USE.because(folder + ": another run is writing there, or took it over ("
                + other.holder() + "); if that run was aborted, wait for up to 20 minutes or delete " + address);
    }
}
