package io.gridmate.pipeline.internal.results;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.gridmate.pipeline.analysis.Fingerprint;
import io.gridmate.pipeline.internal.results.Pruner.Verdict;
import io.gridmate.pipeline.store.Draft;
import io.gridmate.pipeline.store.Input;
import io.gridmate.pipeline.store.Label;
import io.gridmate.pipeline.store.SourceFile;
import io.gridmate.pipeline.store.Store;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Where an output's results came from, and so which of them may be replaced or pruned: none whose source is another
 * file that still exists, or cannot be looked at. The output lists the folders that it was ever given, and each result's
 * label holds a digest of one of them with the source's key. Safe for many threads.
 */
public final class Provenance {
    private static final String KEY = Store.OWN_FOLDER + "/inputs";
    private static final int ID_LENGTH = 16;

    private final Store output;
    private final Store.Opener opener;

    /** Each folder is the list of its addresses. */
    private final Set<List<String>> known = new LinkedHashSet<>();

    /** This run's folders by their first addresses, and the other way round. Many inputs may lie in one. */
    private final Map<String, Store> inputs = new LinkedHashMap<>();

    private final Map<Store, String> names = new HashMap<>();

    private final boolean hasNewFolder;

    /** Reads the output's list, and adds the inputs' folders to it in memory. */
    public Provenance(Store output, List<Input> given, Store.Opener opener) throws IOException {
        this.output = output;
        this.opener = opener;
        if (output.entry(KEY).isPresent()) {
            try (InputStream in = output.read(KEY)) {
                for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                    if (!line.isEmpty() && !line.contains("\0")) { // A power cut leaves zeros.
                        known.add(Stream.of(line.split(" "))
                                .map(address -> URLDecoder.decode(address, UTF_8))
                                .toList());
                    }
                }
            }
        }
        int remembered = known.size();
        for (Input input : given) {
            if (input.folder().isPresent()) {
                List<String> addresses = input.folder().get().addresses(output);
                known.add(addresses);
                inputs.put(addresses.get(0), input.folder().get());
                names.put(input.folder().get(), addresses.get(0));
            }
        }
        this.hasNewFolder = known.size() > remembered;
    }

    /** Call it under the output's claim, before any result is written. */
    public void save() throws IOException {
        if (hasNewFolder) {
            try (Draft draft = output.create(KEY, Label.NONE)) {
                for (List<String> folder : known) {
                    String line = folder.stream()
                            .map(address -> URLEncoder.encode(address, UTF_8))
                            .collect(joining(" "));
                    draft.out().write((line.replace("%2F", "/") + "\n").getBytes(UTF_8));
                }
                draft.commit();
            }
        }
    }

    /** What a result's label calls this file of the input. */
    String idOf(Input input, String key) {
        return idOf(input.folder().map(names::get).orElse(""), key);
    }

    private static String idOf(String folder, String key) {
        return Fingerprint.of(folder, key).hex().substring(0, ID_LENGTH);
    }

    /** The source for the label of the file's new result. Throws if that must not replace the old one. */
    String sourceAfterReplacing(Label old, Input input, SourceFile file) throws IOException {
        String id = idOf(input, file.key());
        if (old.source().equals(id)) {
            return id;
        }
        // Where names ignore case, the result in this place may be that of another key.
        Optional<String> recorded = OutputLayout.recordedSource(output, file.key());
        String key = recorded.orElse(file.key());
        boolean labelled = !old.source().isEmpty();
        List<String> folders = labelled
                ? addressesOf(old, key)
                : known.stream().flatMap(List::stream).toList();
        if (!labelled && recorded.isEmpty()) {
            throw refusal(file, "is not a result");
        } else if (labelled ? folders.isEmpty() : !key.equals(file.key())) {
            throw refusal(file, "is the result of another file, " + key);
        }
        Optional<SourceFile> other;
        try {
            other = findOther(folders, key, file);
        } catch (IOException doubt) {
            throw refusal(file, "is the result of a file that cannot be looked at (" + doubt.getMessage() + ")");
        }
        if (other.isEmpty()) {
            return id;
        } else if (key.equals(file.key()) && hasSameBytes(file, other.get())) {
            return labelled ? old.source() : id; // One result does for a file and its copy.
        }
        throw refusal(file, "is the result of " + other.get().location() + ", which still exists");
    }

    /** The source for the label of a result that is current for the file. It changes if the file has moved. */
    String sourceAfterKeeping(Label old, Input input, SourceFile file) {
        String id = idOf(input, file.key());
        try {
            List<String> elsewhere = old.source().equals(id) ? List.of() : addressesOf(old, file.key());
            return findOther(elsewhere, file.key(), file).isEmpty() ? id : old.source();
        } catch (IOException doubt) {
            return old.source();
        }
    }

    /** What pruning should do with the result of this key. */
    Verdict verdictOn(String key) {
        try {
            for (Store input : inputs.values()) {
                if (input.find(key).isPresent()) {
                    return Verdict.KEEP;
                }
            }
            Optional<Store.Entry> result = output.entry(OutputLayout.resultKey(key));
            boolean inReach = false;
            for (String address : addressesOf(result.map(Store.Entry::label).orElse(Label.NONE), key)) {
                Store store = open(address);
                if (store.find(key).isPresent()) {
                    return Verdict.KEEP;
                }
                inReach |= store.isInReach();
            }
            if (!inReach) {
                return Verdict.IN_DOUBT;
            }
            return mayServeACopy(key) ? Verdict.KEEP : Verdict.PRUNE;
        } catch (IOException doubt) {
            return Verdict.IN_DOUBT;
        }
    }

    /** A result may stand for a copy of its source in another folder. A folder that is away must not stop all pruning. */
    private boolean mayServeACopy(String key) {
        for (List<String> folder : known) {
            try {
                if (!inputs.containsKey(folder.get(0))
                        && open(folder.get(0)).find(key).isPresent()) {
                    return true;
                }
            } catch (IOException away) {
                // The result is not known to be that folder's.
            }
        }
        return false;
    }

    /** The addresses of the folder that the label names. */
    private List<String> addressesOf(Label label, String key) {
        return known.stream()
                .filter(folder -> idOf(folder.get(0), key).equals(label.source()))
                .flatMap(List::stream)
                .toList();
    }

    /** A file with this key in one of the folders, other than the given one. */
    private Optional<SourceFile> findOther(List<String> folders, String key, SourceFile file) throws IOException {
        for (String address : folders) {
            Optional<SourceFile> found = open(address).find(key);
            if (found.isPresent() && !found.get().isSameFile(file)) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Store open(String address) throws IOException {
        return opener.open(address.startsWith(".") ? output.locate(address) : address);
    }

    private static boolean hasSameBytes(SourceFile file, SourceFile other) throws IOException {
        if (file.size() != other.size() || file.size() == SourceFile.UNKNOWN_SIZE) {
            return false;
        }
        try (SourceFile.Content one = file.open();
                SourceFile.Content two = other.open()) {
            return one.metadata().equals(two.metadata()) && IOUtils.contentEquals(one.bytes(), two.bytes());
        }
    }

    private IOException refusal(SourceFile file, String what) {
        return new IOException(
                file.location() + ": not analyzed, since " + output.locate(OutputLayout.resultKey(file.key())) + " "
                        + what + "; choose another output, or delete that file from this one");
    }
}
