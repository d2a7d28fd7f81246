# Names beyond those in the time zone database and CLDR.
countries:
  US: usa, u s a, america, the us, the states, eeuu, ee uu, अमेरिका
  GB: uk, u k, britain, great britain, england, scotland, wales, northern ireland, inglaterra
  IN: bharat, hindustan, इंडिया
  AE: uae
  NZ: nz, aotearoa
  BR: brasil
  DE: deutschland
  AU: oz
# Where two zones of a country show the same time, the one listed first is chosen.
zones:
  America/New_York: us east, eastern time, nyc, ny, brooklyn, boston, philadelphia, atlanta, miami, orlando, tampa, charlotte, washington dc, dc, baltimore, pittsburgh, cleveland, columbus, new jersey, massachusetts, pennsylvania, ohio, virginia, west virginia, florida, north carolina, south carolina, maryland, maine, vermont, new hampshire, connecticut, rhode island, delaware, michigan, indiana, kentucky, north carolina, south carolina, maryland, connecticut, maine, vermont, new hampshire, rhode island, delaware, florida, michigan, indiana
  America/Chicago: central time, texas, houston, dallas, austin, san antonio, illinois, minnesota, minneapolis, wisconsin, missouri, st louis, kansas, iowa, nebraska, oklahoma, louisiana, new orleans, alabama, mississippi, arkansas, nashville, memphis, tennessee, north dakota, south dakota
  America/Denver: mountain time, colorado, utah, salt lake city, new mexico, albuquerque, montana, wyoming, el paso, idaho
  America/Los_Angeles: pacific time, california, san francisco, san diego, oakland, sacramento, seattle, portland, oregon, nevada, las vegas, washington state
  America/Phoenix: arizona, tucson
  America/Anchorage: alaska
  Pacific/Honolulu: hawaii
  America/Toronto: ontario, ottawa, montreal, quebec
  America/Vancouver: british columbia
  America/Edmonton: alberta, calgary
  America/Winnipeg: manitoba
  America/Halifax: nova scotia
  Europe/London: manchester, birmingham, leeds, liverpool, bristol, sheffield, newcastle, glasgow, edinburgh, cardiff, belfast
  Europe/Dublin: cork, galway, limerick
  Europe/Madrid: barcelona, valencia, sevilla, seville, bilbao, malaga, zaragoza, murcia
  Atlantic/Canary: canarias, tenerife, las palmas
  Europe/Berlin: munich, münchen, hamburg, cologne, köln, frankfurt
  Europe/Paris: lyon, marseille, toulouse
  Asia/Kolkata: delhi, dilli, mumbai, bombay, bengaluru, bangalore, chennai, hyderabad, pune, ahmedabad, jaipur, lucknow, kanpur, patna, bhopal, indore, nagpur, surat, chandigarh, noida, gurgaon, gurugram, kochi, kota, varanasi, ranchi, guwahati, bihar, kerala, gujarat, rajasthan, maharashtra, uttar pradesh, दिल्ली, मुंबई, बेंगलुरु, चेन्नई, हैदराबाद, पुणे, जयपुर, लखनऊ, कानपुर, पटना, भोपाल, इंदौर, वाराणसी, बिहार, राजस्थान, उत्तर प्रदेश
  America/Mexico_City: cdmx, guadalajara, puebla, querétaro, oaxaca, veracruz
  America/Sao_Paulo: rio de janeiro, brasilia, belo horizonte
  America/Argentina/Buenos_Aires: rosario
  America/Bogota: medellín, cali
  Australia/Sydney: new south wales, nsw, canberra
  Australia/Melbourne: geelong
  Australia/Brisbane: queensland, gold coast
  Australia/Perth: western australia
  Australia/Adelaide: south australia
  Pacific/Auckland: wellington, christchurch
  Africa/Johannesburg: cape town, durban, pretoria
  Africa/Nairobi: mombasa, kisumu
  Africa/Lagos: abuja, kano, ibadan
  Asia/Manila: cebu, davao, quezon city
