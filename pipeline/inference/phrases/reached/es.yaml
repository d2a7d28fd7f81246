terms:
  persona: mi (mama|madre|papa|padre|herman[oa]|amig[oa]|pareja|espos[oa]|marido|novi[oa]|vecin[oa]|ti[oa]|prim[oa]|terapeuta)
  alguien: alguien|<persona>|la ambulancia|la policia|los paramedicos|el medico
not_after: "no|si|cuando|ojala"
rules:
  reached: |
    <start>(ya )?<alguien> (ya )?(esta (aqui|conmigo|en camino)|estan (aqui|en camino)|llego|llegaron|viene(n)?( en camino)?)( conmigo| ahora)?<end>
    <start>ya (llego|llegaron|viene|vienen|esta aqui) <alguien><end>
    <start>(ya )?(les |le )?(llame|hable|he llamado)( (a|al|con) (la linea|numero|\d{3}|<alguien>))?<end>
    <start>(ya |ahora )?estoy con <persona>( ahora)?<end>
