package io.gridmate.acceptance.contract;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Lists what a program compiled against a class may rely on, a line for each fact. */
final class PublicApi {
    private PublicApi() {}

    static Set<String> of(Class<?> type) {
        Set<String> facts = new TreeSet<>();
        if (!Modifier.isPublic(type.getModifiers())) {
            return facts;
        }
        List<Type> supertypes = new ArrayList<>(List.of(type.getGenericInterfaces()));
        Stream.ofNullable(type.getGenericSuperclass()).forEach(supertypes::add);
        facts.add(type.toGenericString().replace(" sealed ", " "));
        supertypes.forEach(supertype -> facts.add(type.getName() + " is a " + supertype.getTypeName()));
        Stream.concat(Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .map(Executable::toGenericString)
                .forEach(facts::add);
        Stream.of(type.getFields()).map(Field::toGenericString).forEach(facts::add);
        Stream.of(type.getDeclaredClasses()).map(PublicApi::of).forEach(facts::addAll);
        return facts;
    }
}
