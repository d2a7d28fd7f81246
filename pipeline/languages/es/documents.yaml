# What marks writing as medical, or a page as an everyday one. ../en/documents.yaml explains the lists.
stems: |
  pacient|medico|farmac|patolog|psiquiat|ginecolog|cirugia|quirurg|valores?\s?de\s?ref|receta\s?med|sintoma|alergi
  vacuna|enfermer|terapia|tratamiento|colester|triglicer|bilirrubin|plaqueta|linfoc|neutrofil|tiroid|tirox
  presion\s?arterial|ecograf|radiograf|sistolic|hipertens|infeccion|sindrome|trastorno|tabletas|comprimid|pastilla
  inyecc|jarabe|via\s?oral|cada\s?\d+\s?horas|veces\s?al\s?dia|clorhidr|uso\s?(oral|topico|ext)|de\s?salud
words: |
  suero|orina|dosis|doctora
everyday: |
  ingredientes|compras?\b|deberes|capitulo|cumpleanos|felicidades|navidad|boda\b
