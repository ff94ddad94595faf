package io.gridmate.pipeline.internal.bulk;

import io.gridmate.formats.BrokenRecordException;
import io.gridmate.formats.Counts;
import io.gridmate.formats.Options;
import io.gridmate.formats.RecordReader;
import io.gridmate.formats.Summary;
import io.gridmate.formats.SummaryCsv;
import io.gridmate.pipeline.internal.analysis.Conveyor;
import io.gridmate.pipeline.internal.analysis.Crew;
import io.gridmate.pipeline.internal.analysis.FileAnalyzer;
import io.gridmate.pipeline.internal.analysis.Printer;
import io.gridmate.pipeline.internal.analysis.SummarySink;
import io.gridmate.pipeline.internal.store.DiskFault;
import io.gridmate.pipeline.internal.store.Draft;
import io.gridmate.pipeline.internal.store.SourceFile;
import io.gridmate.pipeline.internal.store.Stamp;
import io.gridmate.pipeline.internal.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/** Brings one file's result up to date in a store. Safe for many threads. */
public final class FileWork {
    private static final Stamp UNREPEATABLE = new Stamp("none");

    private final FileAnalyzer analyzer;
    private final String fingerprint;
    private final Store output;
    private final Redo redo;
    private final Path scratch;

    /** The scratch folder takes the summary rows of large packs while they wait. */
    public FileWork(Options options, Store output, Redo redo, Path scratch) {
        this.analyzer = new FileAnalyzer(options);
        this.fingerprint = analyzer.fingerprint();
        this.output = output;
        this.redo = redo;
        this.scratch = scratch;
    }

    /** The result's stamp, if the result may be kept. */
    public Optional<Stamp> currentStamp(SourceFile file) throws IOException {
        if (redo == Redo.ALL) {
            return Optional.empty();
        }
        Optional<Stamp> stored = output.stampOf(Layout.resultKey(file.key()));
        boolean current = stored.isPresent() && stored.equals(stampFor(file, file.version()));
        return current ? stored : Optional.empty();
    }

    /**
     * Throws only a {@link DiskFault}. The caller closes the outcome's rows.
     *
     * @param remembered what an earlier run knew of this file, which saves reading a current result
     */
    Outcome run(SourceFile file, Optional<FileSummary> remembered, Crew crew, Watcher watcher) throws IOException {
        try {
            Optional<FileSummary> kept = keep(file, remembered);
            if (kept.isPresent()) {
                watcher.skipped(file.size());
                return new Outcome.Unchanged(kept.get());
            }
            return new Outcome.Analyzed(analyze(file, crew, watcher));
        } catch (DiskFault fault) {
            throw fault;
        } catch (IOException fault) {
            return new Outcome.Failed(fault);
        }
    }

    private Optional<FileSummary> keep(SourceFile file, Optional<FileSummary> remembered) throws IOException {
        Optional<Stamp> stamp = currentStamp(file);
        if (remembered.isPresent()) {
            if (stamp.isPresent() && stamp.get().equals(remembered.get().stamp())) {
                return remembered;
            }
            remembered.get().rows().close();
        }
        return stamp.isPresent() ? summarizeStored(Layout.resultKey(file.key()), stamp.get()) : Optional.empty();
    }

    /** Empty if the stored result turns out to be damaged. */
    private Optional<FileSummary> summarizeStored(String key, Stamp stamp) throws IOException {
        Rows rows = new Rows(scratch);
        try (InputStream in = output.read(key)) {
            RecordReader records = new RecordReader(in, output.locate(key));
            Counts tally = Counts.NONE;
            for (Optional<Summary> next = records.nextSummary(); next.isPresent(); next = records.nextSummary()) {
                rows.write(SummaryCsv.row(next.get()));
                tally = tally.plus(Counts.of(next.get()));
            }
            return Optional.of(new FileSummary(stamp, tally, rows));
        } catch (IOException fault) {
            rows.close();
            if (fault instanceof BrokenRecordException) {
                return Optional.empty();
            }
            throw fault;
        }
    }

    private FileSummary analyze(SourceFile file, Crew crew, Watcher watcher) throws IOException {
        Rows rows = new Rows(scratch);
        SummarySink summarize = summary -> {
            rows.write(SummaryCsv.row(summary));
            watcher.finishedBoard();
        };
        try (SourceFile.Content content = file.open()) {
            Stamp stamp = stampFor(file, content.version()).orElse(UNREPEATABLE);
            try (Draft result = output.create(Layout.resultKey(file.key()), stamp);
                    Conveyor conveyor = new Conveyor(crew, Printer.RECORDS, result.out(), summarize)) {
                conveyor.feed(analyzer.forMetadata(content.metadata()), file.key(), watcher.watch(content.bytes()));
                Counts tally = conveyor.finish();
                result.commit();
                return new FileSummary(stamp, tally, rows);
            }
        } catch (IOException fault) {
            rows.close();
            throw fault;
        }
    }

    private Optional<Stamp> stampFor(SourceFile file, Optional<String> version) {
        return version.map(known -> Stamp.of(fingerprint, file.key(), known));
    }
}
