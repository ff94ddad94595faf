package io.gridmate.tools.generate;

/** No board can be made as asked. The message is fit to show to the user. */
public final class RecipeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    RecipeException(String message) {
        super(message);
    }
}
