package io.gridmate.pipeline.io;

import io.gridmate.pipeline.analysis.WorkFault;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/** An output whose every fault ends the run, so that none is blamed on the input that happens to be open. */
public final class GuardedOutput extends ProxyOutputStream {
    private final String label;

    /** The label starts each message. */
    public GuardedOutput(OutputStream out, String label) {
        super(out);
        this.label = label;
    }

    @Override
    protected void handleIOException(IOException fault) throws WorkFault {
        throw fault(label, fault);
    }

    public static WorkFault fault(String label, IOException cause) {
        return cause instanceof WorkFault known && known.kind() == WorkFault.Kind.OUTPUT
                ? known
                : WorkFault.Kind.OUTPUT.because(label + ": " + cause.getMessage(), cause);
    }
}
